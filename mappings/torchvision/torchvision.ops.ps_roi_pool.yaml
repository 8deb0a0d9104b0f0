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
      scale = 0.5
    torch: |-
      import torchvision

      result = torchvision.ops.ps_roi_pool(features, rois, 2, spatial_scale=scale)
    paddle: |-
      counts = paddle.bincount(rois[:, 0].astype('int64'), minlength=len(features)).astype('int32')
      boxes = (rois[:, 1:] * scale + 0.5).floor() - paddle.to_tensor([0.0, 0.0, 1.0, 1.0])
      result = paddle.vision.ops.psroi_pool(features, boxes, counts, 2, spatial_scale=1.0)
    note:
      zh: 两者取整的顺序不同，所以先把坐标乘以 `spatial_scale` 并四舍五入，再给 Paddle 传 `1.0`。Paddle 把右边和下边的像素也算在框内，`x2` 和 `y2` 还要各减去 1。框须按图像的序号排好，并另给每张图的框数。
      en: The two round at different steps, so multiply the coordinates by `spatial_scale`, round them, and pass Paddle `1.0`. Paddle counts the right and bottom pixels as inside, so also take 1 from `x2` and `y2`. Put the boxes in the order of their images, and say how many each has.
