# What must be known of single APIs to make up calls of them, and to tell what kind of input a
# call has. Each trait is a regular expression, searched for in the API's full name. Spaces and
# line breaks in it are ignored.

# Which APIs are called
# Any other API is probed only if its record has `probe.calls` or `probe.inputs`.
no-side-effects: >-
  ^torch (\.(Tensor | nn | nn\.(functional|init) | linalg | fft | special | signal\.windows
  | (cpu\.)?amp | distributions(\.[a-z]\w*)? | autograd(?=\.\w+_grad) | optim(\.lr_scheduler)?))?
  \.\w+$
  | ^torchvision\.(ops | transforms(\.v2)?(\.functional)?)\.\w+$
changes-process: >-
  ^torch\.(set_(?!grad_enabled)\w+ | \w*seed | use_deterministic\w+ | init_num_threads | compile
  | \w+_nesting | fork | wait)$
lazy-weights: ^torch\.nn\.Lazy\w+$
uses-files: ^torch\.(save | load | from_file | import_ir\w+)$
describes-process: \.(\w*_ptr | \w*rng_state | get_num_\w+ | share_memory_ | \w*storage | __\w*version__)$
# Nothing is run for these, not even their examples.
needs-network: ^torch\.(hub | utils\.model_zoo)\.
needs-processes: ^torch\.(distributed\. | multiprocessing\.spawn | nn\.parallel\.)
needs-gpu: >-
  ^torch\.(cuda | xpu | mps | mtia | backends\.(cuda|cudnn))\.(?!is_available|is_built|device_count)
  | ^torch\.(Tensor | nn\.Module)\.(cuda | xpu | pin_memory | record_stream)$
# A record with such a target is probed even if it is composite.
paddle-scheduler: ^paddle\.optimizer\.lr\.

# What they take
images: ^torchvision\.transforms\.
pixels-or-boxes: ^torchvision\.
loss: '[lL]oss$'
# The target holds the numbers of classes, so it is no second dtype beside the scores.
class-labels: >-
  \.(cross_entropy | linear_cross_entropy | nll_loss | ctc_loss | multi_margin_loss
  | multilabel_margin_loss | CrossEntropyLoss | NLLLoss | CTCLoss | MultiMarginLoss
  | MultiLabelMarginLoss | AdaptiveLogSoftmaxWithLoss | LinearCrossEntropyLoss)$
# All parameters but a count are floats.
distribution: \.distributions\.
several-axes: fft[2n]$
# `step` is given the value of a metric.
takes-metric: Plateau$
# torch broadcasts a target here too, but it warns that this is a mistake.
equal-shapes: '[lL]oss | kl_div | [aA]ttention | Transformer'
# Repeated entries make a matrix singular, and then the order of its eigenvalues is arbitrary.
distinct-entries: \.(eig | eigh | eigvals | svd)$
first-not-negative: ^torch\.polar$
first-whole: ^torch\.binomial$
second-signs: \.(hinge_embedding_loss | HingeEmbeddingLoss)$
last-triangular: \.cholesky_(inverse | solve)$
first-symmetric: \.cholesky(_ex)?$
# Which triangle is read is specified, but not which one the gradient goes to.
reads-one-triangle: \.(eigh | eigvalsh)$

# The ranks of usual input. With fewer dimensions it is `unbatched`, and with more `batched`.
least-rank-2: Cell$ | Bilinear$ | [lL]oss$ | cross_entropy$
least-rank-3: RNN$ | \.[fF]old$ | GRU$ | LSTM$ | Attention$ | Transformer | ^(?!.*(BatchNorm|atleast)).*1d(_with_indices)?$
least-rank-4: ^(?!.*(BatchNorm|atleast)).*2d(_with_indices)?$ | \.nn\.(Unfold | \w+[sS]huffle | functional\.\w+shuffle)$
least-rank-5: ^(?!.*(BatchNorm|atleast)).*3d(_with_indices)?$
most-rank-2: \.(cross_entropy | CrossEntropyLoss | Bilinear)$
most-rank-4: \.nn\.(functional\.)?\w+[sS]huffle$
most-rank-3: >-
  \.linalg\. | \.(matmul | inverse | (s?log)?det | svd | lu\w* | cholesky\w*)$
  | ^torchvision\.transforms\.

# Whether the result has memory of its own is what these are called for.
copies-or-shares: \.(tensor | as_tensor | asarray | clone | detach | contiguous | to | type(_as)?)$

# What their results leave open
unwritten: \.((new_)?empty\w* | resize_(as_)?)$
# These take either data, or the sizes of a tensor that is left unwritten.
unwritten-by-sizes: \.new$ | ^torch\.([A-Z][a-z]+)?Tensor$
arbitrary-signs: \.(svd | eigh? | qr)$
# Which of several equal values an index points to.
tied-indices: \.((arg)?sort | topk | (nan)?median | kthvalue | mode | (cum)?(max | min))$ | [mM]ax_?[pP]ool
unordered: \.eigvals$
# Rounding decides the bin of a value that lies on an edge.
binned: \.hist(c | ogram(dd)?)$
# Some columns only complete a basis.
may-complete-basis: \.(svd | qr)$
completes-basis-by-default: linalg\.svd$
# An example of these is about the numbers drawn, so its halves are not given equal ones.
draws: \.(rand(n|int)?(_like)? | \w*seed\w* | \w*rng\w* | Generator)$

# torch's own samples
# They hold the tensor first, as the method does and the function does not.
samples-tensor-first: ^torch\.(special\.)?(polygamma | einsum | where)$
# They hold two factors, whose product torch's test passes on.
samples-of-factors: _lowrank$
