api: torchvision.transforms.v2.Identity
description:
  zh: 原样返回输入。
  en: Returns its input as it is.
signature: ()
paddle:
  api: paddle.nn.Identity
  signature: (*args, **kwargs)
prose:
  zh: torchvision 可以一次传入多个输入，Paddle 只接受一个；有多个时先打包成元组。
  en: torchvision takes several inputs in one call, and Paddle only one. Pack several into a tuple first.
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.Identity()(image)
    paddle: result = paddle.nn.Identity()(image)
