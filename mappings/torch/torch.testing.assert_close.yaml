api: torch.testing.assert_close
description:
  zh: 断言两个 Tensor 的形状和类型相同，数值在容差之内。
  en: Asserts that two tensors have the same shape and dtype, and values within a tolerance.
signature: (actual, expected, *, allow_subclasses=True, rtol=None, atol=None, equal_nan=False, check_device=True, check_dtype=True, check_layout=True, check_stride=False, msg=None)
examples:
  - note:
      zh: PyTorch 按数据类型选择默认容差，这里写出的是 float32 的。`strict` 需要 NumPy 2。
      en: PyTorch picks its default tolerances by dtype; these are for float32. `strict` needs NumPy 2.
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      result = x.sqrt() ** 2
      torch.testing.assert_close(result, x)
    paddle: |-
      result = x.sqrt() ** 2
      np.testing.assert_allclose(
          result.numpy(), x.numpy(), rtol=1.3e-6, atol=1e-5, equal_nan=False, strict=True
      )
  - title:
      zh: 在容差的两侧
      en: On both sides of the tolerance
    setup: x = torch.tensor([1.0, 2.0, 3.0])
    torch: |-
      def close(a, b):
          try:
              torch.testing.assert_close(a, b)
          except AssertionError:
              return False
          return True

      result = [close(x + error, x) for error in (0.0, 5e-6, 5e-5, 1e-2)]
    paddle: |-
      def close(a, b):
          try:
              np.testing.assert_allclose(a.numpy(), b.numpy(), rtol=1.3e-6, atol=1e-5, equal_nan=False, strict=True)
          except AssertionError:
              return False
          return True

      result = [close(x + error, x) for error in (0.0, 5e-6, 5e-5, 1e-2)]
