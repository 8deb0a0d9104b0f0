api: torch.Tensor.conj
description:
  zh: 逐元素求共轭复数。
  en: The complex conjugate of each element.
signature: ()
paddle:
  api: paddle.Tensor.conj
  signature: (name=None)
caveats:
  - note:
      zh: PyTorch 返回与输入共享内存的视图；Paddle 返回副本，之后对输入的修改不会反映到结果中。
      en: PyTorch returns a view that shares the input’s memory, but Paddle returns a copy, which later changes to the input do not reach.
    if: input.is_complex()
    inputs: [changed-in-place]
    example:
      setup: x = torch.tensor([1 + 2j, -3 - 0.5j])
      torch: |-
        result = x.conj()
        x[0] = 0
      paddle: |-
        result = x.conj()
        x[0] = 0
