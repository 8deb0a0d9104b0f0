api: torch.fx.wrap
description:
  zh: 让 `torch.fx` 把一个函数记为单个节点。
  en: Makes `torch.fx` record a function as one node.
state: removable
reason:
  zh: 它只对 `torch.fx` 的符号追踪有意义，不改变函数本身。
  en: It matters only to the symbolic tracing of `torch.fx`, and leaves the function as it is.
signature: (fn_or_name)
recipe: fn_or_name
examples:
  - setup: x = torch.randn(2, 3)
    torch: |-
      @torch.fx.wrap
      def double(x):
          return x * 2

      result = double(x)
    paddle: |-
      def double(x):
          return x * 2

      result = double(x)
