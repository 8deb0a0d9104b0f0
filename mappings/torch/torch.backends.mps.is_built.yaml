api: torch.backends.mps.is_built
description:
  zh: 编译时是否包含了对苹果 GPU 的支持。
  en: Whether the build supports Apple's GPUs.
state: removable
reason:
  zh: Paddle 不能在苹果的 GPU 上计算，条件恒为假。
  en: Paddle does not compute on Apple's GPUs, so the test is always false.
signature: ()
recipe: 'False'
examples:
  - torch: result = torch.backends.mps.is_built()
    paddle: result = False
