api: torch.set_rng_state
description:
  zh: 把 CPU 随机数生成器恢复到先前保存的状态。
  en: Restores the CPU’s random generator to a saved state.
signature: (new_state)
paddle:
  api: paddle.set_rng_state
  signature: (state_list, device=None)
params:
  - torch: new_state
    paddle: state_list
    differs: type
    note:
      zh: '`get_rng_state` 的返回值：PyTorch 中是 Tensor，Paddle 中是状态的列表，两者不能互换。'
      en: 'What `get_rng_state` returned: a tensor in PyTorch and a list of states in Paddle, which are not interchangeable.'
  - paddle: device
    note:
      zh: 恢复哪类设备的生成器，不指定时为当前设备，而这里要恢复的是 CPU 的。
      en: Which device's generators to restore. It defaults to the current device, and here the CPU's is wanted.
    set: "'cpu'"
examples:
  - for: [new_state]
    title:
      zh: 先前保存的状态
      en: A state saved earlier
    torch: |-
      state = torch.get_rng_state()
      first = torch.rand(3)
      torch.set_rng_state(state)
      result = torch.rand(3) == first
    paddle: |-
      state = paddle.get_rng_state('cpu')
      first = paddle.rand(3)
      paddle.set_rng_state(state, 'cpu')
      result = paddle.rand(3) == first
