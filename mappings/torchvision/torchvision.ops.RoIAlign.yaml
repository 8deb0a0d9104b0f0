api: torchvision.ops.RoIAlign
description:
  zh: '`roi_align` 的层形式。'
  en: '`roi_align` as a layer.'
signature: (output_size, spatial_scale, sampling_ratio, aligned=False)
prose:
  zh: Paddle 的框不带图像的序号：要按序号排好，并另给每张图的框数。
  en: 'Paddle’s boxes carry no image number: put them in the order of their images, and say how many each image has.'
examples:
  - setup: |-
      features = torch.rand(2, 4, 8, 8)
      rois = torch.tensor([[0.0, 0.0, 0.0, 4.0, 4.0], [1.0, 2.0, 1.0, 7.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.RoIAlign(2, 1.0, 2)(features, rois)
    paddle: |-
      counts = paddle.bincount(rois[:, 0].astype('int64'), minlength=len(features)).astype('int32')
      result = paddle.vision.ops.roi_align(features, rois[:, 1:], counts, 2, 1.0, 2, aligned=False)
alternatives:
  - api: paddle.vision.ops.RoIAlign
    note:
      zh: 同名的层。调用时还要给出每张图的框数，它没有 `sampling_ratio`，`aligned` 默认为真。
      en: The layer of the same name. A call must also give each image’s number of boxes; it has no `sampling_ratio`, and `aligned` is true by default.
