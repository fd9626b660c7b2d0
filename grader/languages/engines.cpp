// Linked into C++ submissions, to steer the standard library's engines.
//
// A template's code is a weak symbol in the student's object, so these specializations win over it,
// provided that nothing is inlined (-O0). Each advances a twin: the same engine under another integer
// type of the same size, which leaves the natural sequence exactly as it was.
#include <cstdint>
#include <random>
#include <type_traits>

extern "C" std::uint64_t grader_draw(std::uint64_t natural, std::uint64_t size);
extern "C" std::uint64_t grader_entropy(std::uint64_t size);

#ifdef __GLIBCXX__
namespace {

template <class Word>
using Other = typename std::conditional<std::is_same<Word, unsigned long>::value, unsigned long long,
                                        typename std::conditional<sizeof(Word) == sizeof(long), unsigned long,
                                                                  char32_t>::type>::type;

template <class Word, std::size_t w, std::size_t n, std::size_t m, std::size_t r, Word a, std::size_t u, Word d,
          std::size_t s, Word b, std::size_t t, Word c, std::size_t l, Word f>
std::mersenne_twister_engine<Other<Word>, w, n, m, r, a, u, d, s, b, t, c, l, f> *
twin(std::mersenne_twister_engine<Word, w, n, m, r, a, u, d, s, b, t, c, l, f> *);

template <class Word, Word a, Word c, Word m>
std::linear_congruential_engine<Other<Word>, a, c, m> *twin(std::linear_congruential_engine<Word, a, c, m> *);

template <class Engine> typename Engine::result_type steered(Engine *engine)
{
    std::uint64_t natural = (*reinterpret_cast<decltype(twin(engine))>(engine))();
    // Counted from 0 even where the engine starts at 1, since that is how a remainder sees it.
    std::uint64_t top = Engine::max(), value = grader_draw(natural, top == UINT64_MAX ? top : top + 1);
    return value < Engine::min() ? Engine::min() : value;
}

}  // namespace

namespace std {

template <> mt19937::result_type mt19937::operator()() { return steered(this); }
template <> mt19937_64::result_type mt19937_64::operator()() { return steered(this); }
template <> minstd_rand0::result_type minstd_rand0::operator()() { return steered(this); }
template <> minstd_rand::result_type minstd_rand::operator()() { return steered(this); }

void random_device::_M_init(const string &) {}
void random_device::_M_fini() {}
random_device::result_type random_device::_M_getval() { return grader_entropy(1ULL << 32); }

}  // namespace std
#endif
