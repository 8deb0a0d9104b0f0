api: torchvision.transforms.v2.functional.ten_crop
description:
  zh: 取出图像及其镜像的四个角和正中。
  en: Cuts out the four corners and the middle of an image and of its mirror image.
signature: (inpt, size, vertical_flip=False)
prose:
  zh: 示例的输入是张量；PIL 图像的高和宽改用 `image.height` 和 `image.width` 读取。`vertical_flip=True` 时，把 `hflip` 换成 `vflip`。
  en: The example is for a tensor; a PIL image’s height and width are `image.height` and `image.width`. With `vertical_flip=True`, use `vflip` for `hflip`.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.ten_crop(image, 8)
    paddle: |-
      def five_crop(image, size):
          height, width = image.shape[-2:]
          corners = [
              paddle.vision.transforms.crop(image, top, left, size, size)
              for top in (0, height - size)
              for left in (0, width - size)
          ]
          return (*corners, paddle.vision.transforms.center_crop(image, size))

      result = five_crop(image, 8) + five_crop(paddle.vision.transforms.hflip(image), 8)
