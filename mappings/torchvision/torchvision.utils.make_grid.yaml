api: torchvision.utils.make_grid
description:
  zh: 把一批图像拼成一张网格图。
  en: Lays a batch of images out as one grid.
signature: (tensor, nrow=8, padding=2, normalize=False, value_range=None, scale_each=False, pad_value=0.0)
examples:
  - setup: images = torch.rand(4, 3, 5, 6)
    torch: |-
      import torchvision

      result = torchvision.utils.make_grid(images, nrow=2)
    paddle: |-
      nrow, padding = 2, 2
      cells = F.pad(images, [padding, 0, padding, 0])
      _, channels, height, width = cells.shape
      grid = cells.reshape([-1, nrow, channels, height, width]).transpose([2, 0, 3, 1, 4])
      grid = grid.reshape([1, channels, -1, nrow * width])
      result = F.pad(grid, [0, padding, 0, padding])[0]
    note:
      zh: 示例假定图像是三通道的，且恰好排满各行。单通道的图像先重复成三通道；不足一行时把 `nrow` 改为图像数，多于一行而排不满时先补上全黑的图。
      en: The example assumes three channels and full rows. Repeat a single channel three times. With less than one row, set `nrow` to the number of images; with a short last row, add black images.
