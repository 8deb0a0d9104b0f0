api: torch.optim.optimizer.required
description:
  zh: 表示优化器的某个选项必须给出。
  en: Marks an option of an optimiser as required.
state: missing
reason:
  zh: Paddle 的优化器没有这个标记。去掉参数的默认值，让它成为必填的。
  en: Paddle's optimisers have no such marker. Leave out the parameter's default, so that it is required.
