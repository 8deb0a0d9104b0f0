api: torch.Tensor.is_conj
description:
  zh: Tensor 是否带有尚未执行的惰性共轭。
  en: Whether a tensor has a lazy conjugation pending.
state: removable
reason:
  zh: Paddle 的共轭总是立即算出；删除这个判断，保留为假的分支。
  en: Paddle carries out every conjugation at once. Delete the test, and keep the branch for false.
