api: torchvision.ops.RoIAlign
description:
  zh: 用双线性插值把每个框内的特征汇聚成固定大小的层。
  en: A layer that pools the features inside each box to a fixed size, by bilinear interpolation.
signature: (output_size, spatial_scale, sampling_ratio, aligned=False)
paddle:
  api: paddle.vision.ops.RoIAlign
  signature: (output_size, spatial_scale=1.0)
composite: true
prose:
  zh: 调用时，Paddle 的框不带图像的序号：要按序号排好，并另给每张图的框数。
  en: 'In a call, Paddle’s boxes carry no image number: put them in the order of their images, and say how many each image has.'
examples:
  - note:
      zh: Paddle 的 `aligned` 在调用时传入，且默认为真。它的层没有 `sampling_ratio`，相当于 `-1`；取其他值时改用函数 `paddle.vision.ops.roi_align`。
      en: Paddle takes `aligned` in the call, and it is true by default. Its layer has no `sampling_ratio` and acts as with `-1`; for another value use the function `paddle.vision.ops.roi_align`.
    setup: |-
      features = torch.rand(2, 4, 8, 8)
      rois = torch.tensor([[0.0, 0.0, 0.0, 4.0, 4.0], [1.0, 2.0, 1.0, 7.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.RoIAlign(2, 1.0, sampling_ratio=-1)(features, rois)
    paddle: |-
      counts = paddle.bincount(rois[:, 0].astype('int64'), minlength=len(features)).astype('int32')
      result = paddle.vision.ops.RoIAlign(2, 1.0)(features, rois[:, 1:], counts, aligned=False)
  - title:
      zh: 指定 `sampling_ratio`
      en: With a `sampling_ratio`
    setup: |-
      features = torch.rand(2, 4, 8, 8)
      rois = torch.tensor([[0.0, 0.0, 0.0, 4.0, 4.0], [1.0, 2.0, 1.0, 7.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.RoIAlign(2, 1.0, 2)(features, rois)
    paddle: |-
      counts = paddle.bincount(rois[:, 0].astype('int64'), minlength=len(features)).astype('int32')
      result = paddle.vision.ops.roi_align(features, rois[:, 1:], counts, 2, 1.0, 2, aligned=False)
