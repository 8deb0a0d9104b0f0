api: torchvision.transforms.v2.functional.to_image
description:
  zh: 把 PIL 图像或数组变成通道在前的张量，不缩放像素值。
  en: Turns a PIL image or an array into a tensor with its channels first, without scaling the pixels.
signature: (inpt)
recipe: inpt if paddle.is_tensor(inpt) else paddle.to_tensor(np.atleast_3d(np.array(inpt))).transpose([2, 0, 1])
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision.transforms import v2

      result = v2.functional.to_image(image)
    paddle: |-
      def to_image(image):
          if paddle.is_tensor(image):
              return image
          pixels = np.atleast_3d(np.array(image))
          return paddle.to_tensor(pixels).transpose([2, 0, 1])

      result = to_image(image)
