api: torchvision.io.read_file
description:
  zh: 把文件的字节读成一维的 `uint8` 张量。
  en: Reads a file’s bytes into a 1-D `uint8` tensor.
signature: (path)
paddle:
  api: paddle.vision.ops.read_file
  signature: (filename, name=None)
params:
  - torch: path
    paddle: filename
    note:
      zh: 文件的路径。
      en: The file's path.
examples:
  - setup: |-
      from PIL import Image

      Image.fromarray(np.arange(72, dtype='uint8').reshape(4, 6, 3)).save('photo.png')
    torch: |-
      import torchvision

      result = torchvision.io.read_file('photo.png')
    paddle: result = paddle.vision.ops.read_file('photo.png')
