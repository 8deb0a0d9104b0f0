api: torchvision.ops.RoIPool
description:
  zh: 取最大值，把每个框内的特征汇聚成固定大小的层。
  en: A layer that pools the features inside each box to a fixed size, by their maximum.
signature: (output_size, spatial_scale)
paddle:
  api: paddle.vision.ops.RoIPool
  signature: (output_size, spatial_scale=1.0)
composite: true
prose:
  zh: 调用时，Paddle 的框不带图像的序号：要按序号排好，并另给每张图的框数。
  en: 'In a call, Paddle’s boxes carry no image number: put them in the order of their images, and say how many each image has.'
examples:
  - setup: |-
      features = torch.rand(2, 4, 8, 8)
      rois = torch.tensor([[0.0, 0.0, 0.0, 4.0, 4.0], [1.0, 2.0, 1.0, 7.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.RoIPool(2, 1.0)(features, rois)
    paddle: |-
      counts = paddle.bincount(rois[:, 0].astype('int64'), minlength=len(features)).astype('int32')
      result = paddle.vision.ops.RoIPool(2, 1.0)(features, rois[:, 1:], counts)
