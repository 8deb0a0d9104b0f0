# The jobs that people look for, as they say them, by the API that does each. Model-written.
# A query need not be one of these: order does not count, and `search_words.yaml` gives synonyms.
# An API that is not here is found by its name and its description. Names leave out `torch.`.

# Making tensors
tensor:
  [create a tensor, tensor from a list, list to tensor, make from python data, 创建张量, 列表转张量,
   从列表创建]
from_numpy:
  [numpy to tensor, numpy array to tensor, from numpy array, ndarray to tensor, numpy 转张量,
   numpy 数组转 tensor, 从 numpy 数组创建]
as_tensor: [convert data without a copy, 不复制数据创建张量]
zeros: [all zeros, create filled with zeros, 全零, 全 0, 创建全零矩阵]
ones: [all ones, create filled with ones, 全一, 全 1, 创建全 1 矩阵]
zeros_like: [zeros with the same shape, zeros like another tensor, 相同形状的全零, 形状相同的全 0]
ones_like: [ones with the same shape, ones like another tensor, 相同形状的全一, 形状相同的全 1]
full: [create filled with a value, constant value, 用指定值填充创建, 常数张量]
full_like: [same shape filled with a value, 相同形状填充指定值]
empty: [uninitialized, allocate without values, 未初始化, 空张量]
Tensor.new_zeros: [zeros with the same device and dtype, 相同设备和类型的全零]
arange:
  [range of integers, sequence with a step, consecutive integers, position ids, sequence of numbers,
   等差数列, 连续整数, 整数序列, 按步长生成序列, 生成序列]
linspace: [evenly spaced, equally spaced points in an interval, 等间隔, 均匀间隔的数, 区间等分]
logspace: [logarithmically spaced, 等比数列, 对数间隔]
eye: [identity matrix, 单位矩阵]
diag: [diagonal matrix, 对角矩阵, 对角阵]
diagonal: [get the diagonal elements, 取对角线元素]
Tensor.fill_diagonal_: [fill the diagonal, set the diagonal, 填充对角线]
meshgrid: [coordinate grid, grid of points, 网格坐标, 生成网格]
tril:
  [lower triangular, causal mask, lower triangular mask, look ahead mask,
   attention mask for a decoder, 下三角矩阵, 因果掩码, 下三角掩码]
triu: [upper triangular, upper triangular mask, 上三角矩阵, 上三角掩码]
Tensor.clone: [copy a tensor, deep copy, duplicate, 复制张量, 深拷贝, 克隆]
Tensor.copy_:
  [copy values in place, copy into another, assign values to a parameter, overwrite weights,
   原地复制, 给参数赋值, 权重赋值]
Tensor.fill_: [fill in place with a value, 原地填充]
Tensor.zero_: [set to zero in place, 原地置零]

# Random numbers
manual_seed:
  [random seed, set seed, fix the seed, reproducible results, 设置随机种子, 固定随机种子,
   结果可复现]
cuda.manual_seed_all: [seed all gpus, gpu random seed, 显卡随机种子]
use_deterministic_algorithms: [deterministic, deterministic algorithms, 确定性算法]
Generator: [random number generator, 随机数生成器]
get_rng_state: [random state, save the random state, 随机数状态]
rand: [random numbers, uniform random, random between 0 and 1, 随机数, 均匀分布随机数, 随机张量]
randn:
  [normal random, standard normal, gaussian noise, sample from a normal distribution,
   random tensor from a gaussian, 正态分布随机数, 标准正态分布, 高斯噪声, 高斯分布随机数]
randn_like: [noise with the same shape, 相同形状的噪声]
normal: [normal random with mean and std, 指定均值和标准差的正态随机数]
randint: [random integers, 随机整数, 随机生成整数]
randperm: [random permutation, shuffle indices, shuffle rows, 随机排列, 随机打乱, 打乱顺序]
multinomial:
  [sample by probability, sample the next token, weighted random choice,
   sample indices from probabilities, 按概率采样, 多项式采样, 按权重抽样]
bernoulli: [random binary mask, coin flip, 伯努利采样]
distributions.Normal: [normal distribution, 正态分布]
distributions.Categorical:
  [categorical distribution, sample an action, 类别分布, 离散分布, 采样动作]
distributions.Distribution.log_prob: [log probability, log likelihood, 对数概率]
distributions.Distribution.rsample: [reparameterization trick, 重参数化]
distributions.Distribution.entropy: [entropy of a distribution, 分布的熵]
distributions.kl_divergence: [kl divergence between two distributions, 两个分布的 kl 散度]

# What a tensor is
Tensor.shape: [shape, get the size, 形状, 查看形状, 张量大小, 尺寸]
Tensor.size: [size of a dimension, length of a dimension, 某个维度的大小, 某一维的长度]
Tensor.dim: [number of dimensions, rank of a tensor, 维度数量, 维数, 有几维]
Tensor.numel:
  [number of elements, total count of elements, total number of values, 元素个数, 元素总数]
Tensor.dtype: [dtype, check the dtype, 查看数据类型]
Tensor.device:
  [which device it is on, device of a tensor, check if on cpu or gpu, 所在设备, 在哪个设备,
   查看在 cpu 还是 gpu]
Tensor.is_cuda: [check if it is on the gpu, 是否在显卡上]
is_tensor: [check if an object is a tensor, 判断是否为张量]
is_floating_point: [check if floating point, 是否为浮点类型]
finfo:
  [machine epsilon, largest value of a dtype, smallest float, float limits, 浮点数精度范围,
   数据类型的最大值]
Tensor.element_size: [bytes per element, 元素字节数]
Tensor.contiguous: [contiguous memory, make contiguous, 内存连续, 连续化, 变成连续存储]
set_printoptions: [print options, print precision, print in full, 打印精度, 打印选项, 完整打印]

# Types and devices
Tensor.to:
  [cast, change dtype, move to device, move to gpu, send to a device, convert dtype,
   convert to another type, 类型转换, 转换数据类型, 移到设备, 放到显卡上, 改变数据类型]
Tensor.float: [convert to float, cast to float32, int to float, 转成浮点, 转为 float32]
Tensor.long: [convert to int64, cast to long, convert to integer, float to int, 转成整数, 转为整型]
Tensor.bool: [convert to boolean, 转成布尔]
Tensor.half: [convert to half precision, 转成半精度]
Tensor.double: [double precision, convert to float64, 双精度]
Tensor.type_as: [same dtype as another, match the dtype of another, 转成相同的类型]
Tensor.cpu: [move to cpu, gpu to cpu, 移到 cpu, 转到 cpu]
Tensor.numpy: [tensor to numpy, convert to numpy array, 张量转 numpy, 转成 numpy 数组]
Tensor.item:
  [python number, scalar value, tensor to python scalar, get the value of one element,
   get the loss value as a float, python float, python int, 取标量值, 转成 python 数字, 取出数值,
   转为标量, 转成 python 的 float]
Tensor.tolist: [tensor to list, convert to python list, 张量转列表, 转成 list]
set_default_dtype: [set default dtype, 设置默认数据类型]
set_default_device: [set default device, 设置默认设备]
device: [choose a device, cpu or gpu, 指定设备, 选择设备]
cuda.is_available:
  [gpu is available, is there a gpu, check for gpu, has gpu, 显卡是否可用, 是否有显卡,
   检查 gpu, 能否使用显卡, 有没有 gpu]
cuda.device_count: [number of gpus, count gpu devices, 显卡数量, 有几张显卡, 几块卡]
cuda.set_device: [set which gpu to use, select a gpu, 指定显卡, 设置使用哪张显卡]
cuda.current_device: [current gpu, 当前显卡]
cuda.get_device_name: [gpu name, 显卡名称, 显卡型号]
cuda.get_device_properties: [gpu properties, total gpu memory, 显卡属性, 显存总量]
cuda.get_device_capability: [compute capability, 显卡算力]
cuda.empty_cache:
  [free gpu memory, clear gpu cache, release memory, out of memory, 释放显存, 清空显存缓存,
   显存不足]
cuda.memory_allocated:
  [gpu memory usage, how much memory is used, measure gpu memory, 显存占用, 查看显存使用]
cuda.max_memory_allocated: [peak gpu memory, maximum memory usage, 显存峰值, 最大显存占用]
cuda.synchronize: [wait for the gpu, synchronize gpu, 显卡同步, 等待显卡完成]
cuda.Event: [time gpu code, measure elapsed time, 显卡计时]
Tensor.pin_memory: [pinned memory, page locked memory, 锁页内存]
backends.cudnn.benchmark: [cudnn autotune, speed up convolution, cudnn 加速]
autocast:
  [mixed precision, automatic mixed precision training, train in half precision, train with fp16,
   bf16 training, 混合精度训练, 自动混合精度, 半精度训练]
amp.GradScaler: [loss scaling, gradient scaling, gradient scaler, 梯度缩放, 损失缩放]

# Shapes
Tensor.reshape: [reshape, change the shape, 改变形状, 修改形状, 调整形状, 重塑]
Tensor.view: [view with another shape, 视图]
flatten:
  [flatten, flatten to 1d, merge dimensions, flatten all but the batch dimension, 展平, 展开成一维,
   合并维度, 拉成一维]
Tensor.unflatten: [split a dimension into several, 把一个维度拆成多个]
unsqueeze:
  [add a dimension, add a batch dimension, insert a dimension of size one,
   new dimension at the front, 增加一个维度, 插入维度, 扩展一维, 加一维, 增加 batch 维,
   在最前面加一维]
squeeze:
  [remove dimensions of size 1, drop singleton dimensions, remove size one dimension,
   remove the batch dimension, remove the last dimension, 去掉大小为 1 的维度, 删除维度, 降维,
   去掉多余的维度, 去掉 batch 维]
transpose:
  [swap two dimensions, transpose a matrix, swap rows and columns, 交换两个维度, 矩阵转置, 行列互换]
Tensor.permute:
  [reorder dimensions, change the order of dimensions, channels first to channels last,
   nchw to nhwc, hwc to chw, 调整维度顺序, 维度重排, 维度换位, 通道顺序]
movedim: [move a dimension, 移动维度]
Tensor.expand:
  [broadcast to a shape, expand without a copy, broadcast along a dimension of size 1, 广播,
   广播到指定形状, 扩展维度大小]
Tensor.expand_as: [expand to the shape of another, 扩展成相同形状]
Tensor.repeat:
  [repeat along a dimension, tile several times, copy n times, duplicate rows, 重复张量,
   沿维度复制多次, 平铺, 复制多份]
repeat_interleave: [repeat each element, 重复每个元素, 逐元素重复]
cat:
  [concatenate, concatenate along a dimension, append, merge tensors,
   combine along an existing dimension, 拼接, 沿维度拼接, 合并两个张量, 按行拼接]
stack:
  [stack, stack along a new dimension, join along a new dimension, list of tensors to one,
   combine a list into a batch, 堆叠, 沿新维度拼接, 新维度堆叠, 列表合并成张量]
split:
  [split, split by size, split into pieces of given sizes, 切分, 按大小切分, 按长度拆分,
   按指定大小分割]
chunk: [split into equal parts, split into n chunks, split in half, 分块, 平均分成几份, 等分]
unbind: [unstack, split into slices along a dimension, 沿维度拆开]
narrow: [slice along a dimension, 沿维度截取一段]
flip: [reverse, reverse the order along a dimension, 翻转, 倒序, 反转顺序]
roll: [circular shift, shift elements, 循环移位, 滚动, 平移元素]
rot90: [rotate 90 degrees, 旋转 90 度]
nn.functional.pad:
  [pad, zero padding, pad the borders, pad with a constant, pad an image, 填充, 补零, 边缘填充,
   图像四周补零]
Tensor.unfold: [sliding window, 滑动窗口]
nn.functional.unfold: [extract patches, im2col, image to patches, 提取图像块]
nn.functional.fold: [col2im, combine patches, 图像块还原]

# Indexing
Tensor.__getitem__:
  [indexing, slicing, advanced indexing, boolean indexing, 索引, 切片, 高级索引, 布尔索引]
Tensor.__setitem__: [assign by index, slice assignment, item assignment, 索引赋值, 切片赋值]
gather:
  [gather values by index, pick values along a dimension by index, take elements at indices,
   按索引取值, 根据索引收集元素]
index_select: [select rows by index, select columns by index, 按索引选择行, 按索引取列]
Tensor.scatter_:
  [write values at indices, scatter values by index, put by index, 按索引写入, 按索引填充,
   根据索引放置]
Tensor.scatter_add_: [add values at indices, segment sum, sum by group, 按索引累加, 分组求和]
Tensor.index_add_: [add rows by index, 按行索引相加]
where:
  [select by condition, element wise if else, choose between two by a condition, conditional,
   ternary, replace values by a condition, keep values above a threshold, 按条件选择, 条件判断取值,
   根据条件替换, 满足条件的值替换, 保留大于阈值的值]
Tensor.masked_fill:
  [fill by mask, replace values where the mask is true, set masked positions to negative infinity,
   apply attention mask, mask out padding, 按掩码填充, 掩码位置替换, 掩码赋值, 屏蔽填充位置]
masked_select: [select elements by mask, filter by a boolean mask, 按掩码选取元素, 掩码筛选]
nonzero:
  [indices of nonzero elements, indices where true, find indices that meet a condition,
   positions of true values in a mask, 非零元素的索引, 满足条件的索引, 为真的位置, 不为零的位置]
count_nonzero: [count nonzero elements, count true elements, 非零元素个数, 统计为真的元素个数]
nn.functional.one_hot:
  [one hot, labels to one hot, class ids to one hot vectors, 独热编码, 标签转独热]
isin: [check if elements are in a set, membership, 元素是否在集合中]
searchsorted: [binary search, insertion index in a sorted sequence, 二分查找, 有序序列插入位置]
bucketize: [bucket values, bin by boundaries, 分桶, 分箱]

# Reductions and order
sum:
  [sum, sum along a dimension, add up all elements, sum of each row, total of a column, 求和,
   按维度求和, 按行求和, 每行的和, 每列的和, 加起来]
mean: [mean, mean along a dimension, mean of each row, 平均值, 按维度求平均, 每行的平均值]
max: [max, max value along a dimension, 最大值, 按维度取最大值, 每行的最大值]
min: [min, min value along a dimension, 最小值, 按维度取最小值, 每行的最小值]
maximum: [element wise max, larger of two, 逐元素最大值, 两者取较大]
minimum: [element wise min, smaller of two, 逐元素最小值, 两者取较小]
argmax:
  [index of the max, index of the max value, predicted class, class with the highest probability,
   position of the largest in each row, logits to class labels, 预测类别,
   概率最大的类别, 每行最大值的位置]
argmin:
  [index of the min, index of the min value, position of the smallest in each row, 最小值的索引,
   每行最小值的位置]
topk:
  [top k, k largest values, top 5 accuracy, k smallest, n largest elements,
   top n values and indices, 前 k 个最大值, 最大的几个, 前 k 大, 前 n 个最大, 最大的 k 个值和索引]
kthvalue: [kth smallest value, 第 k 小]
sort:
  [sort, sort descending, sort ascending, sort values, order values, 排序, 降序排列, 升序排列,
   从大到小, 从小到大]
argsort: [indices that sort, sorted indices, 排序后的索引]
unique: [unique values, remove duplicates, 去重, 唯一值, 不重复的元素, 去掉重复的值]
bincount: [count occurrences, frequency of each value, count per class, 统计出现次数, 每个值的频数]
histc: [histogram, 直方图]
cumsum: [cumulative sum, running total, 累加, 累计求和]
cumprod: [cumulative product, 累乘, 累积乘积]
prod: [product of all elements, 所有元素的乘积]
std: [standard deviation, 标准差]
var: [variance, 方差]
median: [median, 中位数]
mode: [most frequent value, 众数]
quantile: [percentile, 分位数, 百分位]
logsumexp: [log of the sum of exponentials, 指数和的对数]
diff: [difference between neighbours, 差分, 相邻元素的差]
cov: [covariance matrix, 协方差]
corrcoef: [correlation coefficient, pearson, 相关系数]
any: [any element is true, at least one true, 是否存在真值, 任意一个为真]
all: [all elements are true, 是否全部为真]

# Arithmetic and comparison
Tensor.__add__: [add two tensors, addition, plus, 加法, 相加]
Tensor.__mul__:
  [type promotion, mixed dtypes, multiply float by a bool mask, 类型提升, 不同类型运算]
mul:
  [element wise multiplication, hadamard product, multiply element by element, 逐元素相乘, 点乘,
   对应元素相乘, 矩阵逐元素相乘]
div: [element wise division, 逐元素除法]
floor_divide: [integer division, floor division, 整除, 向下取整除法]
remainder: [modulo, 取余]
pow: [power, raise to a power, 幂, 乘方]
square: [square each element, 平方]
sqrt: [square root, 平方根, 开根号]
rsqrt: [reciprocal square root, inverse square root, 平方根的倒数]
reciprocal: [one over x, 倒数]
exp: [exponential, 指数]
log: [natural logarithm, 自然对数]
abs: [absolute value, 绝对值]
sign: [sign of each element, 符号]
round: [round to nearest, round to decimals, 四舍五入, 保留小数]
floor: [round down, 向下取整]
ceil: [round up, 向上取整]
clamp:
  [clip values, limit values to a range, clip between min and max, bound values,
   set negative values to zero, cap values at a threshold, minimum threshold, 限制范围, 数值截断,
   限制在区间内, 上下限, 负数置为零, 小于阈值的值截断]
lerp: [linear interpolation between two, 两个张量线性插值]
sin: [sine, 正弦]
cos: [cosine, 余弦]
atan: [arctangent, 反正切]
atan2: [angle from y and x, four quadrant arctangent, 四象限反正切]
eq:
  [element wise equal, compare element by element, compare predictions with labels, accuracy,
   逐元素相等, 逐元素比较, 比较预测和标签, 准确率]
equal:
  [check if two tensors are equal, exactly the same, identical, compare two tensors,
   判断两个张量是否相等, 完全相同, 比较两个张量]
allclose:
  [approximately equal, close within a tolerance, compare with a tolerance, check two are close,
   近似相等, 是否接近, 误差范围内比较]
testing.assert_close: [assert close in a test, 断言接近]
gt: [greater than, 大于]
lt: [less than, 小于]
logical_and: [logical and of masks, combine masks, 逻辑与]
logical_or: [logical or of masks, 逻辑或]
logical_not: [invert a mask, negate a boolean, 逻辑非, 掩码取反]
isnan: [check for nan, contains nan, check if it contains nan, 判断是否为 nan, 是否有 nan]
isinf: [check for infinity, 是否为无穷]
isfinite: [check if finite, 是否有限]
nan_to_num: [replace nan, replace nan with zero, replace infinity, 替换 nan, nan 置零]

# Linear algebra and signals
matmul:
  [matrix multiplication, multiply two matrices, dot product of matrices, 矩阵乘法, 两个矩阵相乘]
bmm: [batch matrix multiplication, 批量矩阵乘法]
einsum: [einstein summation, tensor contraction, 爱因斯坦求和]
dot: [dot product of vectors, 向量点积]
outer: [outer product, 外积]
cross: [cross product, 叉乘, 叉积]
kron: [kronecker product, 克罗内克积]
trace: [trace of a matrix, 矩阵的迹]
linalg.norm: [l2 norm, vector length, frobenius norm, magnitude of a vector, 范数, 向量的模长]
nn.functional.normalize:
  [l2 normalize, normalize to unit length, unit vector, normalize embeddings, normalize each row,
   l2 归一化, 向量归一化, 特征归一化, 单位向量, 按行归一化]
cdist:
  [pairwise distance, distance matrix, euclidean distance between all pairs,
   l2 distance between two sets of vectors, 两两距离, 距离矩阵, 欧氏距离, 向量之间的欧氏距离]
nn.functional.cosine_similarity:
  [cosine similarity, cosine distance, angle between vectors, similarity of two vectors, 余弦相似度,
   向量夹角余弦, 向量相似度]
linalg.inv: [matrix inverse, 矩阵求逆, 矩阵的逆]
linalg.pinv: [pseudo inverse, 伪逆]
linalg.solve: [solve a linear system, solve linear equations, 解线性方程组]
linalg.lstsq: [least squares, 最小二乘]
linalg.det: [determinant of a matrix, 行列式]
linalg.eig: [eigenvalues of a matrix, eigen decomposition, 特征值分解, 矩阵的特征值]
linalg.svd: [singular value decomposition, 奇异值分解]
linalg.qr: [qr decomposition, qr 分解]
linalg.cholesky: [cholesky decomposition, cholesky 分解]
linalg.matrix_rank: [rank of a matrix, 矩阵的秩]
pca_lowrank: [principal component analysis, pca, 主成分分析]
fft.fft: [fourier transform, fast fourier transform, 快速傅里叶变换]
fft.fft2: [2d fourier transform, 二维傅里叶变换]
fft.ifft: [inverse fourier transform, 傅里叶逆变换]
stft: [short time fourier transform, spectrogram, 短时傅里叶变换, 频谱图]
view_as_complex: [real to complex, 实数转复数]
view_as_real: [complex to real, 复数转实数]
sparse_coo_tensor: [sparse tensor, create a sparse matrix, 稀疏张量, 稀疏矩阵]
Tensor.to_dense: [sparse to dense, 稀疏转稠密]

# Gradients
Tensor.backward:
  [backpropagation, compute gradients, retain the graph, accumulate gradients, 反向传播, 计算梯度,
   保留计算图, 梯度累积]
no_grad:
  [disable gradients, turn off gradient tracking, inference without gradients,
   do not track gradients, no gradients during validation, do not build the graph,
   evaluate without gradients, 禁用梯度, 不计算梯度, 推理时关闭梯度, 验证时不需要梯度, 不记录梯度]
enable_grad: [enable gradients again, 重新开启梯度]
Tensor.detach:
  [detach from the graph, cut the gradient, block gradient flow, stop gradients from flowing,
   remove from the computation graph, 从计算图分离, 截断梯度, 阻止梯度回传, 切断梯度, 脱离计算图,
   梯度不回传]
Tensor.requires_grad:
  [freeze parameters, freeze layers, freeze the backbone, make trainable, do not update weights,
   stop a layer from training, lock weights, exclude parameters from training, 冻结参数, 冻结层,
   冻结权重, 固定参数不更新, 是否需要梯度, 不训练某些层, 锁定权重]
Tensor.grad: [read the gradient, gradient of a parameter, 查看梯度, 参数的梯度]
autograd.grad:
  [gradient with respect to the input, second derivative, higher order gradient, gradient penalty,
   derivative, 对输入求导, 二阶导数, 高阶梯度, 梯度惩罚, 求导]
autograd.Function:
  [custom backward, custom gradient, custom autograd function, custom operator, gradient reversal,
   straight through estimator, 自定义反向传播, 自定义梯度, 自定义算子, 自定义求导]
autograd.function.FunctionCtx.save_for_backward: [save for backward, 保存供反向使用]
autograd.functional.jacobian: [jacobian matrix, 雅可比矩阵]
autograd.functional.hessian: [hessian matrix, 海森矩阵]
autograd.set_detect_anomaly: [anomaly detection, find nan in gradients, 梯度异常检测]
Tensor.register_hook: [gradient hook, 梯度钩子]
Tensor.retain_grad: [keep the gradient of a non leaf, intermediate gradient, 保留中间变量的梯度]
nn.utils.clip_grad_norm_:
  [gradient clipping, clip gradient norm, exploding gradients, limit the gradient norm, 梯度裁剪,
   梯度范数裁剪, 梯度爆炸]
nn.utils.clip_grad_value_: [clip gradients by value, 按值裁剪梯度]
utils.checkpoint.checkpoint:
  [gradient checkpointing, activation checkpointing, recompute to save memory, 梯度检查点, 重计算,
   节省显存]

# Models
nn.Module:
  [define a model, base class of models, custom layer, 定义模型, 模型基类, 自定义层, 自定义网络]
nn.Module.forward: [forward pass, 前向传播]
nn.Module.parameters:
  [model parameters, count parameters, number of parameters, all weights of a model,
   trainable parameters of a model, 模型参数, 参数量, 统计参数数量, 可训练参数数量]
nn.Module.named_parameters:
  [parameter names, iterate over parameters with names, 参数名称, 遍历参数和名字]
nn.Module.named_modules:
  [iterate over layers with names, layer names, name of each layer, 遍历层的名称, 每一层的名字]
nn.Module.modules: [iterate over all layers, all submodules, 遍历所有层, 所有子模块]
nn.Module.children: [direct child layers, list the layers of a model, 直接子层, 模型有哪些层]
nn.Module.apply: [apply a function to every layer, 对每一层应用函数]
nn.Module.add_module: [add a submodule, 添加子模块, 添加子层]
nn.Module.to: [move model to gpu, move model to device, 模型放到显卡上, 模型移到设备]
nn.Module.eval:
  [evaluation mode, switch model to test mode, turn off dropout, prediction mode, 评估模式,
   切换到测试模式, 验证模式, 预测模式, 测试时关闭 dropout]
nn.Module.train: [training mode, switch model to train mode, 训练模式]
nn.Module.training:
  [check if in training mode, check if the model is in training mode, 是否处于训练模式]
nn.Module.state_dict:
  [state dict, get the weights as a dictionary, export model weights, 参数字典, 权重字典, 状态字典,
   导出模型参数]
nn.Module.load_state_dict:
  [load weights into a model, load pretrained weights, load partial weights, missing keys,
   restore parameters, 加载预训练权重, 加载模型参数, 加载部分权重, 加载训练好的权重]
nn.Module.register_buffer:
  [buffer, non trainable state, constant saved with the model, saved but not trained, 注册缓冲区,
   不参与训练的变量, 保存但不训练]
nn.Module.register_forward_hook:
  [forward hook, get intermediate layer output, extract intermediate features, 前向钩子, 中间层输出,
   提取中间层特征]
nn.Parameter:
  [learnable parameter, create a trainable parameter, learnable weight, 可学习参数, 可训练参数,
   创建参数]
nn.Sequential: [chain layers in order, sequential container, stack layers, 顺序容器, 按顺序组合层]
nn.ModuleList: [list of layers, list of modules, 层列表, 模块列表]
nn.ModuleDict: [dictionary of layers, 层字典, 模块字典]
nn.ParameterList: [list of parameters, 参数列表]
nn.Identity: [placeholder layer, do nothing, no op, 恒等映射, 占位层]
save:
  [save a model, save a checkpoint, save weights to a file, save to disk, serialize,
   write weights to disk, 保存模型, 保存权重, 保存检查点, 保存到文件, 权重存到文件]
load:
  [load a checkpoint, load from a file, read a pth file, resume training, restore from a checkpoint,
   加载模型, 读取 pth 文件, 加载检查点, 断点续训, 恢复训练]
compile: [compile a model, speed up a model, 编译模型, 模型加速]
jit.script: [torchscript, dynamic to static graph, 动转静, 静态图]
jit.trace: [trace a model, 追踪模型]
jit.save: [export for deployment, save inference model, 导出推理模型, 模型部署]
onnx.export: [export to onnx, export a model, 导出 onnx, 导出模型]
hub.load_state_dict_from_url: [download weights from a url, 下载预训练权重]
profiler.profile: [profile performance, find bottlenecks, 性能分析, 耗时分析]
utils.tensorboard.SummaryWriter:
  [tensorboard, log training curves, visualize the loss, 训练可视化, 记录训练日志]
optim.swa_utils.AveragedModel: [moving average of weights, 权重滑动平均, 指数移动平均]

# Layers
nn.Linear: [fully connected, linear projection, 全连接层, 线性变换]
nn.Conv2d:
  [convolution, 2d convolution, depthwise convolution, grouped convolution, dilated convolution,
   卷积, 二维卷积, 深度可分离卷积, 分组卷积, 空洞卷积]
nn.Conv1d: [1d convolution, temporal convolution, 一维卷积]
nn.Conv3d: [3d convolution, 三维卷积]
nn.ConvTranspose2d: [transposed convolution, 转置卷积]
torchvision.ops.DeformConv2d: [deformable convolution, 可变形卷积]
nn.BatchNorm2d: [batch normalization, 批归一化]
nn.BatchNorm2d.running_mean: [running mean, running statistics, 滑动均值]
nn.SyncBatchNorm: [synchronized batch normalization, batch norm across gpus, 同步批归一化, 跨卡 bn]
nn.LayerNorm: [layer normalization, 层归一化]
nn.GroupNorm: [group normalization, 组归一化]
nn.InstanceNorm2d: [instance normalization, 实例归一化]
nn.RMSNorm: [root mean square normalization, 均方根归一化]
nn.utils.weight_norm: [weight normalization, 权重归一化]
nn.utils.spectral_norm: [spectral normalization, 谱归一化]
nn.MaxPool2d: [max pooling, 最大池化]
nn.AvgPool2d: [average pooling, 平均池化]
nn.AdaptiveAvgPool2d:
  [global average pooling, pool to a fixed output size, 全局平均池化, 自适应平均池化]
nn.AdaptiveMaxPool2d: [global max pooling, 全局最大池化]
nn.Dropout:
  [dropout, randomly drop units, regularize by zeroing at random, 随机丢弃, 随机失活, 防止过拟合,
   丢弃神经元]
torchvision.ops.StochasticDepth: [drop path, stochastic depth, 随机深度]
nn.Embedding:
  [embedding, lookup table, token embedding, embedding lookup, token ids to vectors, 词嵌入, 嵌入层,
   查表, 词向量]
nn.LSTM: [lstm, bidirectional lstm, 双向 lstm]
nn.GRU: [gated recurrent unit, 门控循环单元]
nn.RNN: [recurrent network, 循环神经网络]
nn.utils.rnn.pad_sequence:
  [pad sequences, pad variable length sequences to the same length, 变长序列填充,
   序列补齐到相同长度]
nn.utils.rnn.pack_padded_sequence: [pack variable length sequences, 打包变长序列]
nn.utils.rnn.pad_packed_sequence: [unpack sequences, 解包序列]
nn.MultiheadAttention:
  [multi head attention, self attention, cross attention, 多头注意力, 自注意力, 注意力机制]
nn.functional.scaled_dot_product_attention:
  [flash attention, scaled dot product attention, causal attention, sdpa, 缩放点积注意力]
nn.TransformerEncoderLayer: [transformer encoder layer, transformer block, transformer 编码器]
nn.TransformerDecoderLayer: [transformer decoder layer, transformer 解码器]
nn.functional.interpolate:
  [upsample, resize a feature map, bilinear interpolation, nearest neighbour upsampling, downsample,
   bilinear resize, resize a tensor, upscale an image, 上采样, 双线性插值, 特征图缩放, 下采样,
   最近邻插值, 改变特征图尺寸, 放大图像]
nn.PixelShuffle: [sub pixel convolution, depth to space, 像素重排, 亚像素卷积]
nn.functional.grid_sample:
  [sample at coordinates, warp an image by optical flow, 网格采样, 按坐标采样]
nn.functional.affine_grid: [spatial transformer, affine sampling grid, 仿射网格]
nn.ReflectionPad2d: [reflection padding, mirror padding, 镜像填充, 反射填充]
nn.ReLU: [activation function, rectified linear unit, 激活函数]
nn.LeakyReLU: [leaky relu, negative slope, 带泄漏的 relu]
nn.GELU: [gaussian error linear unit, 高斯误差线性单元]
nn.functional.softmax:
  [logits to probabilities, normalize to probabilities, softmax along a dimension, 转成概率,
   归一化为概率分布]
nn.functional.log_softmax: [logits to log probabilities, 对数 softmax]
sigmoid: [logistic function, squash between 0 and 1, 映射到 0 到 1]
tanh: [hyperbolic tangent, 双曲正切]
nn.init.xavier_uniform_:
  [xavier initialization, weight initialization, initialize linear layer weights, xavier 初始化,
   初始化全连接层权重]
nn.init.kaiming_normal_:
  [kaiming initialization, initialize convolution weights, kaiming 初始化, 凯明初始化,
   初始化卷积层权重]
nn.init.normal_: [initialize weights from a normal distribution, 正态分布初始化]
nn.init.trunc_normal_: [truncated normal initialization, 截断正态分布初始化]
nn.init.uniform_: [uniform initialization, 均匀分布初始化]
nn.init.constant_: [initialize with a constant, 常数初始化, 常量初始化]
nn.init.zeros_: [initialize bias to zero, zero initialization, 偏置初始化为零]
nn.init.orthogonal_: [orthogonal initialization, 正交初始化]

# Losses
nn.CrossEntropyLoss:
  [cross entropy loss, classification loss, label smoothing, class weights,
   ignore padding in the loss, 交叉熵损失, 多分类损失, 标签平滑, 类别权重]
nn.BCEWithLogitsLoss:
  [binary cross entropy with logits, binary classification loss, multi label loss, sigmoid loss,
   二分类损失, 多标签损失]
nn.BCELoss: [binary cross entropy, 二元交叉熵]
nn.MSELoss: [mean squared error, mean squared error loss, regression loss, 均方误差损失, 回归损失]
nn.L1Loss: [mean absolute error loss, l1 损失]
nn.SmoothL1Loss: [smooth l1 loss, 平滑 l1 损失]
nn.NLLLoss: [negative log likelihood loss, 负对数似然损失]
nn.KLDivLoss: [kl divergence, knowledge distillation loss, kl 散度损失, 蒸馏损失, 相对熵]
nn.CTCLoss: [connectionist temporal classification, speech recognition loss, ctc 损失]
nn.TripletMarginLoss: [triplet loss, 三元组损失]
nn.CosineEmbeddingLoss: [cosine loss, 余弦损失]
nn.MarginRankingLoss: [ranking loss, 排序损失]
torchvision.ops.sigmoid_focal_loss: [focal loss, 焦点损失]

# Optimizers
optim.Adam: [adam optimizer, adam 优化器]
optim.AdamW: [decoupled weight decay, weight decay, 权重衰减]
optim.SGD:
  [stochastic gradient descent, momentum optimizer, sgd with momentum, nesterov, 随机梯度下降,
   动量优化器]
optim.Optimizer.step: [update the parameters, optimizer step, update weights, 更新参数, 更新权重]
optim.Optimizer.zero_grad: [clear gradients, set gradients to zero, 梯度清零, 清除梯度, 梯度置零]
optim.Optimizer.param_groups:
  [parameter groups, set the learning rate by hand, change the learning rate manually,
   different learning rates per layer, 参数组, 手动修改学习率, 分层学习率, 不同层不同学习率]
optim.Optimizer.state_dict: [save optimizer state, 保存优化器状态]
optim.Optimizer.load_state_dict: [load optimizer state, resume the optimizer, 恢复优化器状态]
optim.lr_scheduler.LRScheduler.get_last_lr:
  [current learning rate, print the learning rate, get the learning rate, 当前学习率, 查看学习率,
   获取学习率]
optim.lr_scheduler.LRScheduler.step: [update the learning rate, scheduler step, 更新学习率]
optim.lr_scheduler.StepLR:
  [learning rate decay, decay the learning rate every n epochs, step decay, 学习率衰减,
   每隔几轮降低学习率, 阶梯学习率]
optim.lr_scheduler.MultiStepLR:
  [decay the learning rate at milestones, 在指定轮次衰减学习率, 分段学习率]
optim.lr_scheduler.ExponentialLR: [exponential learning rate decay, 学习率指数衰减]
optim.lr_scheduler.CosineAnnealingLR:
  [cosine annealing, cosine learning rate schedule, 余弦退火, 余弦学习率]
optim.lr_scheduler.CosineAnnealingWarmRestarts:
  [cosine with restarts, learning rate schedule with restarts, 余弦退火热重启]
optim.lr_scheduler.LinearLR: [learning rate warmup, warmup, linear warmup, 学习率预热, 线性预热]
optim.lr_scheduler.LambdaLR: [custom learning rate schedule, 自定义学习率]
optim.lr_scheduler.ReduceLROnPlateau:
  [reduce the learning rate on a plateau, lower the learning rate when the loss stops improving,
   validation metric stalls, 损失不再下降时降低学习率, 根据指标调整学习率]
optim.lr_scheduler.OneCycleLR: [one cycle policy, 单周期学习率]
optim.lr_scheduler.SequentialLR: [chain schedulers, 组合多个调度器]

# Data
utils.data.DataLoader:
  [data loader, iterate in batches, batch and shuffle the data, load data with several workers,
   mini batches, number of workers, collate function, drop the last batch, shuffle a dataset,
   数据加载, 批量读取数据, 多进程读取数据, 分批, 批大小, 打乱数据集]
utils.data.Dataset: [custom dataset, dataset base class, 自定义数据集]
utils.data.IterableDataset: [streaming dataset, 流式数据集, 可迭代数据集]
utils.data.TensorDataset:
  [dataset from tensors, wrap features and labels in a dataset, 用张量构建数据集]
utils.data.random_split:
  [split a dataset, train validation split, train test split, 划分数据集, 划分训练集和验证集,
   训练集测试集]
utils.data.Subset: [subset of a dataset, 数据集子集]
utils.data.ConcatDataset: [concatenate datasets, 合并数据集]
utils.data.WeightedRandomSampler:
  [weighted sampling, imbalanced classes, oversampling, 加权采样, 类别不平衡]
utils.data.DistributedSampler:
  [distributed sampler, shard the data across gpus, 分布式采样器, 多卡数据划分]
utils.data.default_collate: [collate samples into a batch, 样本组成批次]

# Several processes
nn.parallel.DistributedDataParallel:
  [multi gpu training, distributed training, distributed data parallel, train on several gpus,
   wrap a model for several gpus, 多卡训练, 分布式训练, 分布式数据并行, 多卡并行]
nn.DataParallel: [data parallel, 数据并行]
distributed.init_process_group:
  [initialize distributed, set up the process group, 初始化分布式环境, 初始化进程组]
distributed.get_rank:
  [rank of the current process, process id, check for the main process, 当前进程编号, 进程号,
   是否主进程]
distributed.get_world_size: [number of processes, world size, 进程数量, 进程总数]
distributed.all_reduce:
  [sum across gpus, average across processes, reduce across ranks, average over all gpus,
   average the loss across gpus, sync gradients across processes, 多卡求和, 跨进程求平均, 全局规约,
   多卡求平均, 所有显卡求和]
distributed.all_gather:
  [gather from all processes, collect from all gpus, 收集所有卡的结果, 汇总所有进程]
distributed.broadcast: [send to all processes, 广播到所有进程]
distributed.barrier: [wait for all processes, synchronize processes, 进程同步, 等待所有进程]
multiprocessing.spawn: [launch several processes, 启动多进程]
set_num_threads: [number of cpu threads, 设置线程数]

# Images
torchvision.transforms.Compose:
  [chain transforms, preprocessing pipeline, data augmentation, 组合变换, 预处理流程, 数据增强]
torchvision.transforms.ToTensor: [image to tensor, pil to tensor, 图像转张量]
torchvision.transforms.ToPILImage: [tensor to image, tensor to pil image, 张量转图像]
torchvision.transforms.Normalize:
  [normalize an image, normalize with mean and std, imagenet normalization, 图像归一化,
   按均值和标准差归一化]
torchvision.transforms.Resize:
  [resize an image, change image size, scale an image, 图像缩放, 调整图像大小, 图像尺寸]
torchvision.transforms.CenterCrop: [center crop, crop the center of an image, 中心裁剪]
torchvision.transforms.RandomCrop: [random crop, randomly crop an image, 随机裁剪, 图像随机裁剪]
torchvision.transforms.RandomResizedCrop: [random crop and resize, 随机裁剪并缩放]
torchvision.transforms.RandomHorizontalFlip:
  [random flip, horizontal flip, flip an image left right, 随机翻转, 水平翻转, 图像左右翻转]
torchvision.transforms.RandomVerticalFlip: [vertical flip, 垂直翻转]
torchvision.transforms.RandomRotation: [rotate an image, random rotation, 随机旋转, 图像旋转]
torchvision.transforms.RandomAffine: [affine transform of an image, 仿射变换]
torchvision.transforms.ColorJitter:
  [change brightness and contrast, color augmentation, 颜色抖动, 调整亮度对比度]
torchvision.transforms.Grayscale: [image to grayscale, rgb to gray, 转灰度图]
torchvision.transforms.GaussianBlur: [blur an image, 高斯模糊]
torchvision.transforms.RandomErasing: [cutout, random erasing, 随机擦除]
torchvision.io.read_image: [read an image file, load an image, 读取图像]
torchvision.utils.save_image: [save an image, 保存图像]
torchvision.utils.make_grid: [grid of images, 图像拼成网格]
torchvision.datasets.ImageFolder:
  [dataset from image folders, load images from a directory, 从文件夹读取图像数据集]
torchvision.datasets.MNIST: [handwritten digits, 手写数字数据集]
torchvision.models.resnet50:
  [pretrained resnet, pretrained model, residual network, 预训练模型, 残差网络]
torchvision.ops.nms: [non maximum suppression, remove overlapping boxes, 非极大值抑制, 去除重叠框]
torchvision.ops.box_iou: [intersection over union, iou of boxes, 交并比]
torchvision.ops.roi_align: [region of interest align, 感兴趣区域对齐]
torchvision.ops.roi_pool: [region of interest pooling, 感兴趣区域池化]
