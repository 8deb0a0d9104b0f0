api: torch.enable_grad
description:
  zh: 在不记录梯度的区域内重新开启记录。
  en: Turns gradient recording back on inside a region that has it off.
signature: (orig_func=None)
paddle:
  api: paddle.enable_grad
  signature: ()
params:
  - torch: orig_func
    action: rewrite
    note:
      zh: 不带括号用作装饰器时，被装饰的函数。
      en: The decorated function, where the decorator has no brackets.
    convert: result(orig_func)
examples:
  - setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      with torch.no_grad(), torch.enable_grad():
          y = x * 2
      result = y.requires_grad
    paddle: |-
      with paddle.no_grad(), paddle.enable_grad():
          y = x * 2
      result = y.requires_grad
  - for: [orig_func]
    setup: x = torch.tensor([1.0, 2.0, 3.0], requires_grad=True)
    torch: |-
      @torch.enable_grad
      def double(t):
          return t * 2

      with torch.no_grad():
          result = double(x).requires_grad
    paddle: |-
      @paddle.enable_grad()
      def double(t):
          return t * 2

      with paddle.no_grad():
          result = double(x).requires_grad
