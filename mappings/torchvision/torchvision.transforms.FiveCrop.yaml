api: torchvision.transforms.FiveCrop
description:
  zh: 取出图像的四个角和正中。
  en: Cuts out the four corners and the middle of an image.
signature: (size)
prose:
  zh: 示例中的 12 和 16 是图像的高和宽，8 是 `size`，请换成自己的值。
  en: In the example, 12 and 16 are the image's height and width, and 8 is `size`; put in your own.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision import transforms

      result = transforms.FiveCrop(8)(image)
    paddle: |-
      def five(image):
          corners = [paddle.vision.transforms.crop(image, top, left, 8, 8) for top in (0, 12 - 8) for left in (0, 16 - 8)]
          return (*corners, paddle.vision.transforms.center_crop(image, 8))

      result = five(image)
