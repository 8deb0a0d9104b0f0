api: torchvision.transforms.InterpolationMode
description:
  zh: 插值方式的枚举。
  en: The enumeration of ways to interpolate.
recipe: str
prose:
  zh: Paddle 用小写的字符串表示插值方式，即各成员的值，如 `'bicubic'`；类型注解改成 `str`。
  en: Paddle takes the members’ values, which are lower-case strings such as `'bicubic'`. As an annotation, write `str`.
examples:
  - setup: |-
      from PIL import Image

      image = Image.fromarray(np.random.randint(0, 200, (12, 16, 3), 'uint8'))
    torch: |-
      from torchvision import transforms

      result = transforms.Resize(5, transforms.InterpolationMode.BICUBIC)(image)
    paddle: result = paddle.vision.transforms.Resize(5, 'bicubic')(image)
  - torch: |-
      from torchvision import transforms

      result = transforms.InterpolationMode('bicubic').value
    paddle: result = 'bicubic'
