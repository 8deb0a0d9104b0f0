api: torch.Tensor.resolve_conj
description:
  zh: 把尚未执行的惰性共轭算出来。
  en: Carries out a lazy conjugation that is still pending.
state: removable
reason:
  zh: Paddle 的共轭总是立即算出，直接使用原 Tensor。
  en: Paddle carries out every conjugation at once, so use the tensor as it is.
signature: ()
recipe: self
