api: torch.random.fork_rng
description:
  zh: 退出时恢复随机数状态的上下文。
  en: A context that restores the random state on exit.
signature: (devices=None, enabled=True, _caller='fork_rng', _devices_kw='devices', device_type=None)
examples:
  - torch: |-
      with torch.random.fork_rng(devices=[]):
          first = torch.rand(3)
      result = bool((first == torch.rand(3)).all())
    paddle: |-
      state = paddle.get_rng_state()
      try:
          first = paddle.rand([3])
      finally:
          paddle.set_rng_state(state)
      result = bool((first == paddle.rand([3])).all())
