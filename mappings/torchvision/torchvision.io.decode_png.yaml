api: torchvision.io.decode_png
description:
  zh: 把 PNG 文件的字节解码成图像。
  en: Decodes the bytes of a PNG file into an image.
signature: (input, mode=ImageReadMode.UNCHANGED, apply_exif_orientation=False)
examples:
  - setup: |-
      from PIL import Image

      Image.fromarray(np.full((8, 8, 3), 90, 'uint8')).save('photo.png')
    torch: |-
      import torchvision

      data = torchvision.io.read_file('photo.png')
      result = torchvision.io.decode_png(data)
    paddle: |-
      import io

      data = paddle.vision.ops.read_file('photo.png')
      pixels = np.array(Image.open(io.BytesIO(data.numpy().tobytes())))
      result = paddle.to_tensor(np.atleast_3d(pixels)).transpose([2, 0, 1])
