api: torch.utils.data.non_deterministic
description:
  zh: 把一种 DataPipe 标记为结果不确定。
  en: Marks a DataPipe as not deterministic.
state: removable
reason:
  zh: 它只检查 DataPipe，而 Paddle 没有 DataPipe。
  en: It only checks DataPipes, which Paddle does not have.
signature: (arg)
