api: torchvision.io.decode_jpeg
description:
  zh: 把 JPEG 文件的字节解码成图像。
  en: Decodes the bytes of a JPEG file into an image.
signature: (input, mode=ImageReadMode.UNCHANGED, device='cpu', apply_exif_orientation=False)
examples:
  - setup: |-
      from PIL import Image

      Image.fromarray(np.full((8, 8, 3), 90, 'uint8')).save('photo.jpg')
    torch: |-
      import torchvision

      data = torchvision.io.read_file('photo.jpg')
      result = torchvision.io.decode_jpeg(data)
    paddle: |-
      import io

      data = paddle.vision.ops.read_file('photo.jpg')
      pixels = np.array(Image.open(io.BytesIO(data.numpy().tobytes())))
      result = paddle.to_tensor(np.atleast_3d(pixels)).transpose([2, 0, 1])
    note:
      zh: '`paddle.vision.ops.decode_jpeg` 只能在 GPU 上运行，所以这里用 PIL。'
      en: '`paddle.vision.ops.decode_jpeg` runs on a GPU only, so this uses PIL.'
