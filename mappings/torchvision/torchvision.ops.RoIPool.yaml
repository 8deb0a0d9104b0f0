api: torchvision.ops.RoIPool
description:
  zh: '`roi_pool` 的层形式。Paddle 要求框按图像的序号排好，并另给每张图的框数。'
  en: '`roi_pool` as a layer. Paddle needs the boxes in the order of their images, and how many each image has.'
signature: (output_size, spatial_scale)
examples:
  - setup: |-
      features = torch.rand(2, 4, 8, 8)
      rois = torch.tensor([[0.0, 0.0, 0.0, 4.0, 4.0], [1.0, 2.0, 1.0, 7.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.RoIPool(2, 1.0)(features, rois)
    paddle: result = paddle.vision.ops.roi_pool(features, rois[:, 1:], paddle.bincount(rois[:, 0].astype('int64'), minlength=len(features)).astype('int32'), 2, 1.0)
alternatives:
  - api: paddle.vision.ops.RoIPool
    note:
      zh: 同名的层。调用时还要给出每张图的框数。
      en: The layer of the same name. A call must also give each image’s number of boxes.
