api: torch.Tensor.is_neg
description:
  zh: Tensor 是否带有尚未执行的惰性取负。
  en: Whether a tensor has a lazy negation pending.
state: removable
reason:
  zh: Paddle 的取负总是立即算出；删除这个判断，保留为假的分支。
  en: Paddle carries out every negation at once. Delete the test, and keep the branch for false.
