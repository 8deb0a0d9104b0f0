api: torchvision.ops.remove_small_boxes
description:
  zh: 宽和高都不小于给定值的框的下标。
  en: The indices of the boxes whose sides both reach a given size.
signature: (boxes, min_size)
recipe: (boxes[:, 2:] - boxes[:, :2] >= min_size).all(1).nonzero().flatten()
examples:
  - setup: boxes = torch.tensor([[0.0, 0.0, 4.0, 4.0], [1.0, 0.5, 4.5, 4.0], [5.0, 2.0, 8.0, 6.0]])
    torch: |-
      import torchvision

      result = torchvision.ops.remove_small_boxes(boxes, 3.5)
    paddle: result = (boxes[:, 2:] - boxes[:, :2] >= 3.5).all(1).nonzero().flatten()
caveats:
  - shared: numpy_float_truncated
    if: isinstance(min_size, np.floating) and not isinstance(min_size, float) and not boxes.is_floating_point()
    fix: {arguments: {min_size: float(min_size)}}
    example:
      setup: n = torch.tensor([[0, 0, 4, 3]])
      torch: result = torchvision.ops.remove_small_boxes(n, np.float32(3.25))
      paddle: result = (n[:, 2:] - n[:, :2] >= np.float32(3.25)).all(1).nonzero().flatten()
