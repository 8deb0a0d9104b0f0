api: torch.complex32
description:
  zh: 复数类型，实部和虚部各为 `float16`。
  en: The complex dtype whose two parts are `float16`.
state: missing
reason:
  zh: Paddle 最窄的复数类型是 `paddle.complex64`，请改用它。
  en: Paddle’s narrowest complex dtype is `paddle.complex64`; use that.
