api: torch.utils.data.guaranteed_datapipes_determinism
description:
  zh: 暂时禁止结果不确定的 DataPipe。
  en: Forbids DataPipes that are not deterministic for a while.
state: removable
reason:
  zh: 它只检查 DataPipe，而 Paddle 没有 DataPipe。
  en: It only checks DataPipes, which Paddle does not have.
signature: ()
