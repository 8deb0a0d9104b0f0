api: torchvision.ops.PSRoIPool
description:
  zh: '`ps_roi_pool` 的层形式。'
  en: '`ps_roi_pool` as a layer.'
signature: (output_size, spatial_scale)
prose:
  zh: Paddle 的框不带图像的序号：要按序号排好，并另给每张图的框数。
  en: 'Paddle’s boxes carry no image number: put them in the order of their images, and say how many each image has.'
examples:
  - setup: |-
      features = torch.rand(2, 8, 8, 8)
      rois = torch.tensor([[0.0, 0.0, 0.0, 4.0, 4.0], [1.0, 2.0, 1.0, 7.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.PSRoIPool(2, 1.0)(features, rois)
    paddle: |-
      counts = paddle.bincount(rois[:, 0].astype('int64'), minlength=len(features)).astype('int32')
      boxes = rois[:, 1:] - paddle.to_tensor([0.0, 0.0, 1.0, 1.0])
      result = paddle.vision.ops.psroi_pool(features, boxes, counts, 2, 1.0)
    note:
      zh: Paddle 把右边和下边的像素也算在框内，所以 `x2` 和 `y2` 要各减去 1。示例的坐标是整数，`spatial_scale` 是 1。
      en: Paddle counts the right and bottom pixels as inside, so take 1 from `x2` and `y2`. In the example the coordinates are whole, and `spatial_scale` is 1.
alternatives:
  - api: paddle.vision.ops.PSRoIPool
    note:
      zh: 同名的层。调用时还要给出每张图的框数。
      en: The layer of the same name. A call must also give each image’s number of boxes.
