api: torch.resolve_neg
description:
  zh: 把尚未执行的惰性取负算出来。
  en: Carries out a lazy negation that is still pending.
state: removable
reason:
  zh: Paddle 的取负总是立即算出，直接使用原 Tensor。
  en: Paddle carries out every negation at once, so use the tensor as it is.
signature: (input)
recipe: input
