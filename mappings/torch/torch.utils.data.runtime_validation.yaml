api: torch.utils.data.runtime_validation
description:
  zh: 检查 DataPipe 给出的数据的类型。
  en: Checks the types of what a DataPipe yields.
state: removable
reason:
  zh: 它只检查 DataPipe，而 Paddle 没有 DataPipe。
  en: It only checks DataPipes, which Paddle does not have.
signature: (f)
