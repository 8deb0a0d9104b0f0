api: torch.Tensor.mH
description:
  zh: 对最后两维做共轭转置。
  en: The conjugate transpose of the last two dimensions.
recipe: self.conj().mT
examples:
  - note:
      zh: 实数 Tensor 只需 `x.mT`。
      en: For a real tensor `x.mT` is enough.
    setup: x = torch.randn(2, 2, 3, dtype=torch.complex64)
    torch: result = x.mH
    paddle: result = x.conj().mT
