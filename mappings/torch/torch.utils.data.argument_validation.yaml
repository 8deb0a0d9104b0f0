api: torch.utils.data.argument_validation
description:
  zh: 检查 DataPipe 参数的类型。
  en: Checks the types of a DataPipe's arguments.
state: removable
reason:
  zh: 它只检查 DataPipe，而 Paddle 没有 DataPipe。
  en: It only checks DataPipes, which Paddle does not have.
signature: (f)
