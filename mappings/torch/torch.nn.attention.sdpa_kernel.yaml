api: torch.nn.attention.sdpa_kernel
description:
  zh: 限定注意力可以使用哪些内核。
  en: Limits the kernels that attention may use.
signature: (backends, set_priority=False)
paddle:
  api: paddle.nn.attention.sdpa_kernel
  signature: (backends, set_priority=False)
params:
  - torch: backends
    paddle: backends
    note:
      zh: 允许使用的一个或几个内核。
      en: The kernel or kernels allowed.
  - torch: set_priority
    paddle: set_priority
    note:
      zh: 是否按列出的顺序优先选用。
      en: Whether their order is the order of preference.
examples:
  - setup: q = torch.randn(1, 2, 3, 4)
    torch: |-
      with torch.nn.attention.sdpa_kernel(torch.nn.attention.SDPBackend.MATH):
          result = F.scaled_dot_product_attention(q, q, q)
    paddle: |-
      with paddle.nn.attention.sdpa_kernel(paddle.nn.attention.SDPBackend.MATH):
          result = paddle.compat.nn.functional.scaled_dot_product_attention(q, q, q)
