api: torchvision.transforms.functional.five_crop
description:
  zh: 取出图像的四个角和正中。
  en: Cuts out the four corners and the middle of an image.
signature: (img, size)
prose:
  zh: 示例的输入是张量；PIL 图像的高和宽改用 `image.height` 和 `image.width` 读取。
  en: The example takes a tensor. For a PIL image, read `image.height` and `image.width` instead.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import functional as TF

      result = TF.five_crop(image, 8)
    paddle: |-
      def five_crop(image, size):
          height, width = image.shape[-2:]
          corners = [
              paddle.vision.transforms.crop(image, top, left, size, size)
              for top in (0, height - size)
              for left in (0, width - size)
          ]
          return (*corners, paddle.vision.transforms.center_crop(image, size))

      result = five_crop(image, 8)
