api: torch.conj
description:
  zh: 逐元素求共轭复数。
  en: The complex conjugate of each element.
signature: (input)
paddle:
  api: paddle.conj
  signature: (x, name=None)
params:
  - torch: input
    paddle: x
    note:
      zh: 要把虚部变号的复数；实数保持不变。
      en: The values whose imaginary part changes sign; reals stay as they are.
caveats:
  - note:
      zh: 输入是复数时，PyTorch 返回共享内存的视图，Paddle 返回副本，之后对输入的修改不会反映到结果中。请在修改之后重新调用。
      en: For a complex input PyTorch returns a view that shares its memory, but Paddle returns a copy, which later changes to the input do not reach. Call it again after a change.
    if: input.is_complex()
    inputs: [changed-in-place]
    example:
      setup: x = torch.tensor([1 + 2j, -3 - 0.5j])
      torch: |-
        result = torch.conj(x)
        x[0] = 0
      paddle: |-
        result = paddle.conj(x)
        x[0] = 0
