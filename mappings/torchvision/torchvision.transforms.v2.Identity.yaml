api: torchvision.transforms.v2.Identity
description:
  zh: 原样返回输入。
  en: Returns its input as it is.
signature: ()
paddle:
  api: paddle.nn.Identity
  signature: (*args, **kwargs)
examples:
  - setup: image = torch.rand(3, 12, 16)
    torch: |-
      from torchvision.transforms import v2

      result = v2.Identity()(image)
    paddle: result = paddle.nn.Identity()(image)
