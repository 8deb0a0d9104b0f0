api: torch.Tensor.unfold
description:
  zh: 沿一个维度取出所有滑动窗口，窗口内的元素放在新增的最后一维。
  en: Takes every sliding window along one dimension, and puts the windows' elements in a new last dimension.
signature: (dimension, size, step)
paddle:
  api: paddle.Tensor.unfold
  signature: (axis, size, step, name=None)
params:
  - torch: dimension
    paddle: axis
    keyword_alias: true
    note:
      zh: 窗口沿哪个维度滑动。
      en: The dimension that the window slides along.
  - torch: size
    paddle: size
    note:
      zh: 每个窗口的长度。
      en: The length of each window.
  - torch: step
    paddle: step
    note:
      zh: 相邻窗口的起点相隔多远。
      en: The distance between the starts of neighbouring windows.
examples:
  - setup: x = torch.arange(7.0)
    torch: result = x.unfold(0, 3, 2)
    paddle: result = x.unfold(0, 3, 2)
  - title:
      zh: 窗口重叠且需要求导
      en: Overlapping windows that need gradients
    setup: x = torch.arange(24.0).reshape(2, 3, 4)
    torch: |-
      x.requires_grad_()
      windows = x.unfold(2, 3, 1)
      windows.sum().backward()
      result = windows, x.grad
    paddle: |-
      x.stop_gradient = False
      dim, size, step = 2, 3, 1
      starts = paddle.arange(0, x.shape[dim] - size + 1, step)
      windows = paddle.stack([x.index_select(dim, starts + i) for i in range(size)], axis=-1)
      windows.sum().backward()
      result = windows, x.grad
probe:
  calls: ['sample(5).unfold(0, 2, 2)']
caveats:
  - note:
      zh: 窗口重叠（`step < size`）时，前向结果一致，梯度却不同：PyTorch 把一个元素在各窗口中的梯度相加，Paddle 在 CPU 上只保留其中一份。
      en: "When windows overlap (`step < size`) the values agree but the gradients do not: PyTorch adds up an element's gradients from all its windows, and Paddle on a CPU keeps only one."
    if: step < size
    inputs: [gradient]
    usual: true
    when:
      device: cpu
    fix: {call: unfold_by_index}
    example:
      setup: x = torch.arange(5.0)
      torch: |-
        x.requires_grad_()
        x.unfold(0, 3, 1).sum().backward()
        result = x.grad
      paddle: |-
        x.stop_gradient = False
        x.unfold(0, 3, 1).sum().backward()
        result = x.grad
  - shared: fails_when_compiled
    when:
      mode: compiled
    fix: {call: unfold_by_index}
    example:
      setup: x = torch.arange(6.0).reshape(2, 3)
      torch: |-
        def step(t):
            return t.unfold(1, 2, 1)

        result = torch.compile(step, backend='eager')(x)
      paddle: |-
        def step(t):
            return t.unfold(1, 2, 1)

        result = paddle.jit.to_static(step, backend=None)(x)
