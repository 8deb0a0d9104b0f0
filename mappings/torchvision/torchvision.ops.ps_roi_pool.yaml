api: torchvision.ops.ps_roi_pool
description:
  zh: 位置敏感的区域池化：每个格子读自己的一组通道。
  en: 'Position-sensitive pooling of each box: every cell reads its own channels.'
signature: (input, boxes, output_size, spatial_scale=1.0)
paddle:
  api: paddle.vision.ops.psroi_pool
  signature: (x, boxes, boxes_num, output_size, spatial_scale=1.0, name=None)
composite: true
examples:
  - setup: |-
      features = torch.rand(2, 8, 8, 8)
      rois = torch.tensor([[0.0, 0.0, 0.0, 4.0, 4.0], [1.0, 2.0, 1.0, 7.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.ps_roi_pool(features, rois, 2, 1.0)
    paddle: |-
      counts = paddle.bincount(rois[:, 0].astype('int64'), minlength=len(features)).astype('int32')
      boxes = rois[:, 1:] - paddle.to_tensor([0.0, 0.0, 1.0, 1.0])
      result = paddle.vision.ops.psroi_pool(features, boxes, counts, 2, 1.0)
    note:
      zh: Paddle 把右边和下边的像素也算在框内，所以 `x2` 和 `y2` 要各减去 1。框须按图像的序号排好；示例的坐标是整数，`spatial_scale` 是 1。
      en: Paddle counts the right and bottom pixels as inside, so take 1 from `x2` and `y2`. The boxes must be in the order of their images. In the example their coordinates are whole, and `spatial_scale` is 1.
