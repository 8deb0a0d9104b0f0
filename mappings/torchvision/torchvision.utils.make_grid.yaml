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
      cells = F.pad(images, [2, 0, 2, 0])
      _, channels, height, width = cells.shape
      grid = cells.reshape([-1, 2, channels, height, width]).transpose([2, 0, 3, 1, 4])
      result = F.pad(grid.reshape([1, channels, -1, 2 * width]), [0, 2, 0, 2])[0]
    note:
      zh: 这里每行两张图，最后一行也是满的；不满时先补上全黑的图。
      en: Here each row has two images, and the last is full. If it is not, add black images first.
