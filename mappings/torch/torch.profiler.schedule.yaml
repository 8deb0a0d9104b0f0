api: torch.profiler.schedule
description:
  zh: 生成按步数决定何时采集性能数据的函数。
  en: Makes a function that decides, by step, when to profile.
signature: (*, wait, warmup, active, repeat=0, skip_first=0, skip_first_wait=0)
paddle:
  api: paddle.profiler.make_scheduler
  signature: (*, closed, ready, record, repeat=0, skip_first=0)
params:
  - torch: wait
    paddle: closed
    note:
      zh: 每个周期开头不采集的步数。
      en: Idle steps at the start of each cycle.
  - torch: warmup
    paddle: ready
    note:
      zh: 随后预热的步数，其数据被丢弃。
      en: Warm-up steps that follow, whose data is discarded.
  - torch: active
    paddle: record
    note:
      zh: 随后正式采集的步数。
      en: Steps that are then recorded.
  - torch: repeat
    paddle: repeat
    note:
      zh: 重复多少个周期，0 表示不限。
      en: How many cycles to run; 0 means no limit.
  - torch: skip_first
    paddle: skip_first
    note:
      zh: 第一个周期之前跳过的步数。
      en: Steps to skip before the first cycle.
  - torch: skip_first_wait
    action: unsupported
    note:
      zh: 是否省去第一个周期的等待。
      en: Whether the first cycle skips its idle steps.
examples:
  - torch: |-
      schedule = torch.profiler.schedule(wait=1, warmup=1, active=2, repeat=2, skip_first=1)
      result = [step for step in range(12) if schedule(step).name.startswith('RECORD')]
    paddle: |-
      schedule = paddle.profiler.make_scheduler(closed=1, ready=1, record=2, repeat=2, skip_first=1)
      result = [step for step in range(12) if schedule(step).name.startswith('RECORD')]
