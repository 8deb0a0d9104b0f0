api: torchvision.io.decode_image
description:
  zh: 把图像文件读成通道在前的 `uint8` 张量。
  en: Reads an image file into a `uint8` tensor with its channels first.
signature: (input, mode=ImageReadMode.UNCHANGED, apply_exif_orientation=False)
examples:
  - setup: |-
      from PIL import Image

      Image.fromarray(np.arange(72, dtype='uint8').reshape(4, 6, 3)).save('photo.png')
    torch: |-
      import torchvision

      result = torchvision.io.decode_image('photo.png', mode=torchvision.io.ImageReadMode.RGB)
    paddle: |-
      pixels = np.array(Image.open('photo.png').convert('RGB'))
      result = paddle.to_tensor(pixels).transpose([2, 0, 1])
