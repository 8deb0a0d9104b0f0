api: torchvision.ops.roi_align
description:
  zh: 用双线性插值把每个框内的特征汇聚成固定的大小。
  en: Pools the features inside each box to a fixed size, by bilinear interpolation.
signature: (input, boxes, output_size, spatial_scale=1.0, sampling_ratio=-1, aligned=False)
paddle:
  api: paddle.vision.ops.roi_align
  signature: (x, boxes, boxes_num, output_size, spatial_scale=1.0, sampling_ratio=-1, aligned=True, name=None)
composite: true
recipe: paddle.vision.ops.roi_align(input, boxes[:, 1:] if not isinstance(boxes, (list, tuple)) else paddle.concat(boxes), paddle.bincount(boxes[:, 0].astype('int64'), minlength=len(input)).astype('int32') if not isinstance(boxes, (list, tuple)) else paddle.to_tensor([len(one) for one in boxes], 'int32'), output_size, spatial_scale, sampling_ratio, aligned)
examples:
  - note:
      zh: Paddle 的框不带图像的序号，而是另给每张图的框数；它的 `aligned` 默认为真，所以要写明。
      en: Paddle’s boxes carry no image number; it is told how many each image has. Its `aligned` is true by default, so state it.
    setup: |-
      features = torch.rand(2, 4, 8, 8)
      rois = torch.tensor([[0.0, 0.0, 0.0, 4.0, 4.0], [1.0, 2.0, 1.0, 7.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.roi_align(features, rois, 2, 1.0, 2)
    paddle: |-
      counts = paddle.bincount(rois[:, 0].astype('int64'), minlength=len(features)).astype('int32')
      result = paddle.vision.ops.roi_align(features, rois[:, 1:], counts, 2, 1.0, 2, aligned=False)
  - title:
      zh: 每张图的框各是一个张量
      en: A tensor of boxes for each image
    setup: |-
      features = torch.rand(2, 4, 8, 8)
      boxes = [torch.tensor([[0.0, 0.0, 4.0, 4.0]]), torch.tensor([[2.0, 1.0, 7.0, 6.0]])]
    torch: |-
      import torchvision

      result = torchvision.ops.roi_align(features, boxes, 2, 1.0, 2)
    paddle: |-
      counts = paddle.to_tensor([len(one) for one in boxes], 'int32')
      result = paddle.vision.ops.roi_align(features, paddle.concat(boxes), counts, 2, 1.0, 2, aligned=False)
caveats:
  - shared: image_boxes_by_image
    example:
      setup: |-
        import torchvision

        features = torch.rand(2, 4, 8, 8)
        rois = torch.tensor([[1.0, 0.0, 0.0, 4.0, 4.0], [0.0, 2.0, 1.0, 7.0, 6.0]])
      torch: result = torchvision.ops.roi_align(features, rois, 2, 1.0, 2)
      paddle: result = paddle.vision.ops.roi_align(features, rois[:, 1:], paddle.bincount(rois[:, 0].astype('int64'), minlength=len(features)).astype('int32'), 2, 1.0, 2, aligned=False)
