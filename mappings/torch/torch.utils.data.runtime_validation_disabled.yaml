api: torch.utils.data.runtime_validation_disabled
description:
  zh: 暂时关闭 DataPipe 的类型检查。
  en: Turns the type checks of DataPipes off for a while.
state: removable
reason:
  zh: 它只检查 DataPipe，而 Paddle 没有 DataPipe。
  en: It only checks DataPipes, which Paddle does not have.
signature: ()
