api: torch._assert_async
description:
  zh: 不等待设备的断言。
  en: An assertion that does not wait for the device.
signature: (input, assert_msg='')
recipe: 'check_that(input, lambda: assert_msg)'
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      torch._assert_async(x.isfinite().all())
      result = x
    paddle: |-
      assert x.isfinite().all()
      result = x
