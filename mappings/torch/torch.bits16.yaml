api: torch.bits16
description:
  zh: 只存放二进制位、不解释其含义的类型。
  en: A dtype that stores bits and gives them no meaning.
state: missing
reason:
  zh: Paddle 没有这种类型；把同样的字节存成 `paddle.int16`。
  en: Paddle has no such dtype; keep the same bytes as `paddle.int16`.
