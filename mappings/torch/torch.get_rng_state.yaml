api: torch.get_rng_state
description:
  zh: 取得 CPU 随机数生成器的当前状态，以便之后恢复。
  en: Gets the state of the CPU’s random generator, to restore later.
signature: ()
paddle:
  api: paddle.get_rng_state
  signature: (device=None)
recipe: paddle.get_rng_state('cpu')
params:
  - paddle: device
    note:
      zh: 针对哪类设备的生成器，不指定时为当前设备；PyTorch 的这个函数只涉及 CPU。
      en: Which device’s generators; the current device if left out, whereas PyTorch’s function covers only the CPU.
    set: "'cpu'"
returns:
  action: rewrite
  note:
    zh: PyTorch 返回 uint8 的 Tensor，Paddle 返回 `GeneratorState` 的列表；各自只能交给本框架的 `set_rng_state`。
    en: PyTorch returns a uint8 tensor and Paddle a list of `GeneratorState`; each suits only its own `set_rng_state`.
examples:
  - for: [returns]
    torch: |-
      state = torch.get_rng_state()
      first = torch.rand(3)
      torch.set_rng_state(state)
      result = bool((torch.rand(3) == first).all())
    paddle: |-
      state = paddle.get_rng_state('cpu')
      first = paddle.rand(3)
      paddle.set_rng_state(state, 'cpu')
      result = bool((paddle.rand(3) == first).all())
probe:
  skip:
    zh: 两边的状态格式不同，无法直接比较。
    en: The two state formats differ and cannot be compared.
