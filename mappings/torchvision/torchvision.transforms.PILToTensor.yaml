api: torchvision.transforms.PILToTensor
description:
  zh: 把 PIL 图像变成通道在前的张量，不缩放像素值。
  en: Turns a PIL image into a tensor with its channels first, without scaling the pixels.
signature: ()
recipe: 'lambda image: paddle.to_tensor(np.atleast_3d(np.array(image))).transpose([2, 0, 1])'
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.PILToTensor()(image)
    paddle: |-
      def pil_to_tensor(image):
          pixels = np.atleast_3d(np.array(image))
          return paddle.to_tensor(pixels).transpose([2, 0, 1])

      result = pil_to_tensor(image)
