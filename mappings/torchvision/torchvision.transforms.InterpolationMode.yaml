api: torchvision.transforms.InterpolationMode
description:
  zh: 插值方式的枚举。Paddle 用各成员的值，即小写的字符串；类型注解改成 `str`。
  en: The enumeration of ways to interpolate. Paddle takes the members’ values, which are lower-case strings; as an annotation, write `str`.
recipe: str
examples:
  - torch: |-
      from torchvision import transforms

      result = transforms.InterpolationMode('bicubic').value
    paddle: result = 'bicubic'
