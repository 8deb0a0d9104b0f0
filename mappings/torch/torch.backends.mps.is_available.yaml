api: torch.backends.mps.is_available
description:
  zh: 能否使用苹果的 GPU。
  en: Whether Apple's GPU can be used.
state: removable
reason:
  zh: Paddle 不能在苹果的 GPU 上计算，条件恒为假。
  en: Paddle does not compute on Apple's GPUs, so the test is always false.
signature: ()
recipe: 'False'
examples:
  - torch: result = torch.backends.mps.is_available()
    paddle: result = False
